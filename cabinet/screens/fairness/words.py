"""What the panel says about a play: what is proved, and what is not."""

from cabinet.contract.pages import Section
from cabinet.contract.receipt import Receipt
from cabinet.house.drand import parse_block

NOT_PROVED = Section(
    "What it does not prove",
    (
        "The time of the play, or that these bets and hits were yours: a receipt has no signature."
        " This machine's owner can read a secret early.",
    ),
)


def before_play(*, on_table: bool, uses_beacon: bool) -> list[Section]:
    commitment = Section(
        "Fixed before you bet",
        (
            "The whole play follows from one hidden secret. The commitment is its fingerprint: note the first digits,"
            " or the rings.",
            "The secret is shown when the play ends. A swapped one would not match.",
        ),
    )
    if on_table:
        word = "This play is sealed, and nothing can change it. A lucky word that you set now joins the next one."
    else:
        word = (
            "The house is already bound to this secret, and your word is mixed in with it. Choose a new word now,"
            " and the house cannot have picked the outcome."
        )
    if uses_beacon:
        block = (
            "Each play also waits for a public random number from drand that is not drawn until after the play is"
            " sealed. So the house cannot foresee the outcome."
        )
    else:
        block = "This cabinet plays offline. With the beacon on, a public random number would join each seal too."
    return [commitment, Section("Add your own luck", (word,)), Section("The block", (block,))]


def after_play(receipt: Receipt, *, holds: bool) -> list[Section]:
    if not holds:
        cause = "A receipt that does not hold proves nothing. The ledger has been changed or damaged since the play."
        return [Section("Nothing is proved", (cause,))]
    proved = "The outcome was fixed by this commitment and nonce, and each bet listed was paid by the rules."
    compare = "That counts if they are the ones that you were shown before the play."
    return [
        Section("What this proves", (f"{proved} {compare}", _who_chose(receipt))),
        NOT_PROVED,
        Section("Check it yourself", ("Run fairground verify on the receipt, on any machine that you trust.",)),
    ]


def _who_chose(receipt: Receipt) -> str:
    reasons = ["you chose the lucky word after the commitment appeared"] if receipt.word else []
    if block := parse_block(receipt.block):
        reasons.append(f"you saw drand round {block.round} named before it was due")
    if reasons:
        return f"If {', or '.join(reasons)}, the house cannot have picked the outcome either."
    return "With no lucky word and no beacon, the house could have picked a secret that suited it."
