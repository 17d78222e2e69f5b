"""Damaged files and wild overrides, for any reader of TOML."""

import re

WILD = [
    *("0", "1", "2", "-1", "7", "1000", "1e400", "nan", "inf", "0.001", "true", "9" * 5000),
    *("0x" + "f" * 9000, '""', '"none"', '"$20"', '"2,000"', '"\\u0000"', '"\\u001b[2J"', '"[/x]"'),
    *("[]", "[[]]", "[0]", '["x"]', "[{}]", "[1, {a = 1}]", "{}", "{a = 1}", "{0 = 1}", "{2 = []}"),
    *("{2 = [1]}", "1979-05-27", "07:32:00", "[" * 2000, '"""', "~nobody/x", '"~nobody/x"', "٣"),
    *('"cash"', '"all"', '"fixed-limit"', '"1-2-3-5"', '"9**9**9"', '"."', "\ud800", "none", ""),
    *("[{after_level = 1, chips_out = [5, 25]}]", "[{small_blind = 1, big_blind = 1}]"),
]


def damaged(text, random):
    lines = text.splitlines()
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(lines))
        line, cut = lines[at], random.randrange(len(lines[at]) + 1)
        wild = random.choice(WILD)
        values = list(re.finditer(r'(?<== )("[^"]*"|[\w.]+|\[[^\]]*\])', line))
        value = random.choice(values) if values else None
        lines[at] = random.choice(
            [
                "",
                line.upper(),
                random.choice(lines),
                line[:cut] + random.choice("[]{}=,.\"'#\\") + line[cut + 1 :],
                *[line[: value.start()] + wild + line[value.end() :] if value else line] * 8,
            ]
        )
    return "\n".join(lines).encode(errors="replace")
