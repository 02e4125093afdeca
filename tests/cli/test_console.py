import io
import json
import sys

from kitgen.cli import console
from kitgen.core.problems import Place, Problem


def test_terminal_codes_are_spelled_out(capsys):
    console.say("a\x1b[2J\x9b\r\u202eb\nc")
    console.report([Problem(Place("two\nlines.yaml", 3), "bad \x07", "Mend it.")])
    assert capsys.readouterr() == (
        "a\\x1b[2J\\x9b\\r\\u202eb\nc\n",
        "two\\nlines.yaml:3: bad \\x07. Mend it.\n",
    )


def test_a_narrow_code_page_gets_plainer_text_and_whole_json(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", newline="\n")
    monkeypatch.setattr(sys, "stdout", stream)
    console.say("é 6″ Ж")
    console.print_json({"name": "Ж\x1b\x7f"})
    line, rest = stream.buffer.getvalue().decode("cp1252").split("\n", 1)
    assert (line, json.loads(rest)) == ('é 6" \\u0416', {"name": "Ж\x1b\x7f"})


def test_progress_in_a_log_is_ten_lines(capsys):
    with console.progress("Building", 95) as advance:
        for _ in range(95):
            advance("note")
    stdout, stderr = capsys.readouterr()
    assert (stdout, len(stderr.splitlines()), stderr.splitlines()[-1]) == ("", 10, "Building 95/95 note")


def test_progress_on_a_terminal_keeps_to_one_line_and_clears_it(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with console.progress("Building", 2) as advance:
        advance("Red")
    drawn = [line.rstrip() for line in capsys.readouterr().err.split("\r")]
    assert drawn[1:] == ["Building [##########..........] 1/2 Red", "", ""]
