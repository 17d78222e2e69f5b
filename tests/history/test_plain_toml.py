import random
import tomllib
from decimal import Decimal

from holdem_tui.history.formats.phh.plain_toml import plain_fields

PLAIN = """\
# A comment's words.
variant = 'NT'
ante_trimming_status = true
antes = [0, -0.50, 10,]
winnings = []
actions = [
  "d dh p1 ????",
  'p2 cbr 30 # so, [é]',
]

a = 1
b = false
"""


def test_the_short_cut_reads_a_text_as_tomllib_does_or_leaves_it_alone():
    chance, taken = random.Random(1), 0
    for _ in range(3000):
        at = chance.randrange(len(PLAIN))
        put = chance.choice(["", "true", *"'\"\\,[]{}#=.-+_e0a \n\r\t\x7f"])
        text = PLAIN[:at] + put + PLAIN[at + chance.randrange(3) :]
        if (fields := plain_fields(text)) is not None:
            assert repr(fields) == repr(tomllib.loads(text, parse_float=Decimal)), text
            taken += 1
    assert 500 < taken < 2500


def test_a_field_given_twice_is_left_for_tomllib_to_refuse():
    assert plain_fields(PLAIN)
    assert plain_fields(PLAIN + "a = 2\n") is None
