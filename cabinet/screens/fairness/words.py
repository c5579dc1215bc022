"""What the panel says about a play: what is proved, and what is not."""

from cabinet.contract.pages import Section
from cabinet.contract.receipt import Receipt
from cabinet.house.drand import parse_block
from cabinet.house.signatures import fingerprint
from cabinet.language import marked, tr


def before_play(*, on_table: bool, uses_beacon: bool) -> list[Section]:
    commitment = Section(
        marked("Fixed before you bet"),
        (
            marked(
                "The whole play follows from one hidden secret. The commitment is its fingerprint: note the first"
                " digits, or the rings."
            ),
            marked("The secret is shown when the play ends. A swapped one would not match."),
        ),
    )
    if on_table:
        word = marked(
            "This play is sealed, and nothing can change it. A lucky word that you set now joins the next one."
        )
    else:
        word = marked(
            "The house is already bound to this secret, and your word is mixed in with it. Choose a new word now,"
            " and the house cannot have picked the outcome."
        )
    if uses_beacon:
        block = marked(
            "Each play also waits for a public random number from drand that is not drawn until after the play is"
            " sealed. So the house cannot foresee the outcome."
        )
    else:
        block = marked(
            "This cabinet plays offline. With the beacon on, a public random number would join each seal too."
        )
    return [commitment, Section(marked("Add your own luck"), (word,)), Section(marked("The block"), (block,))]


def after_play(receipt: Receipt, *, holds: bool) -> list[Section]:
    if not holds:
        cause = marked(
            "A receipt that does not hold proves nothing. The ledger has been changed or damaged since the play."
        )
        return [Section(marked("Nothing is proved"), (cause,))]
    proved = marked("The outcome was fixed by this commitment and nonce, and each bet listed was paid by the rules.")
    compare = marked("That counts if they are the ones that you were shown before the play.")
    return [
        Section(marked("What this proves"), (f"{tr(proved)} {tr(compare)}", _who_chose(receipt))),
        *_signature(receipt),
        Section(
            marked("Check it yourself"),
            (marked("Run fairground verify on the receipt, on any machine that you trust."),),
        ),
    ]


def _signature(receipt: Receipt) -> list[Section]:
    not_proved = marked("What it does not prove")
    if receipt.key is None:
        unsigned = marked(
            "The time of the play, or that these bets and hits were yours: this receipt has no signature."
            " This machine's owner can read a secret early."
        )
        return [Section(not_proved, (unsigned,))]
    signed = tr("The key {key} signed these bets. Your phone should name the same key.", key=fingerprint(receipt.key))
    limits = marked(
        "Who played, or that the clock was right. This machine's owner can read a secret early, and sign anything."
    )
    return [Section(not_proved, (limits,)), Section(marked("The signature"), (signed,))]


def _who_chose(receipt: Receipt) -> str:
    block = parse_block(receipt.block)
    if block and receipt.word:
        return tr(
            "If you chose the lucky word after the commitment appeared, or you saw drand round {number} named before"
            " it was due, the house cannot have picked the outcome either.",
            number=block.round,
        )
    if block:
        return tr(
            "If you saw drand round {number} named before it was due, the house cannot have picked the outcome either.",
            number=block.round,
        )
    if receipt.word:
        return tr(
            "If you chose the lucky word after the commitment appeared, "
            "the house cannot have picked the outcome either."
        )
    return tr("With no lucky word and no beacon, the house could have picked a secret that suited it.")
