"""What every cabinet and worker would otherwise load again at each start."""

import cabinet.commands.serve
import cabinet.hall.server  # noqa: F401
import tests.faults.visitors  # noqa: F401
from cabinet.language.loading import TRANSLATED, load_language

for code in TRANSLATED:
    load_language(code)
