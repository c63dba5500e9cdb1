import json
import re
import signal
import socket
import subprocess
import sys
import time

import pytest

HARD = "Work will commence in May."
EASY = r"Work will (start|begin) in May\."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_comes_back_as_it_was_saved(run, tmp_path, encoding):
    text = f"# Café\r\n\r\n{HARD}\r\nIt’s £5.\r\n"
    (tmp_path / "in.md").write_bytes(text.encode(encoding))
    done = run("simplify", "in.md", "-o", "out.md")
    assert (done.returncode, done.stdout) == (0, b"")
    assert re.search(r"Level \w\d .* -> \w\d ", done.stderr)
    assert (tmp_path / "out.md").read_bytes() in [
        text.replace("commence", new).encode(encoding) for new in ("start", "begin")
    ]


def test_lines_gives_one_line_for_each(run):
    lines = run("simplify", "--lines", stdin=f"{HARD}\n\nOne\u2028line.\n{HARD}").stdout.decode().split("\n")
    assert re.fullmatch(EASY, lines[0])
    assert lines[1:] == ["", "One\u2028line.", lines[0], ""]


def test_json_and_an_unmet_limit(run):
    done = run("simplify", "--json", "--avoid", "enzyme", stdin=f"{HARD}\n\nAn enzyme helps.\n")
    record = json.loads(done.stdout)
    assert [edit["source"] for edit in record["edits"]] == [[10, 18]]
    assert record["errors"] == []
    assert done.returncode == 1
    assert "standard input:3: could not replace “enzyme”" in done.stderr


def test_diff_shows_text_as_text(run):
    shown = run("simplify", "--diff", stdin=f"{HARD[:-1]} [bold].").stdout.decode()
    assert f"- {HARD[:-1]} [bold].\n+ Work will " in shown


def test_in_place_with_a_vocabulary(run, tmp_path):
    (tmp_path / "a.txt").write_text("The hound is here.")
    (tmp_path / "words.txt").write_text("the\ndog\nbe\nhere\n", "utf-16")
    assert run("simplify", "a.txt", "--in-place", "--vocabulary", "words.txt").returncode == 0
    assert (tmp_path / "a.txt").read_text() == "The dog is here."


def test_check_is_a_gate_only_with_a_level(run):
    text = "Notwithstanding any prior arrangement, the deposit is forfeited upon termination."
    report, gate = run("check", "--json", stdin=text), run("check", "--level", "A2", stdin=text)
    assert {"level", "grade", "words", "sentences", "syllables"} <= json.loads(report.stdout).keys()
    assert (report.returncode, gate.returncode, run("check", "--level", "5", stdin="We are open.").returncode) == (
        0,
        1,
        0,
    )
    assert re.search(r"standard input:1: .*forfeited \(C\d\)", gate.stdout.decode())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simplify", "missing.md"], "cannot read missing.md"),
        (["simplify", "."], "Is a directory"),
        (["check"], "standard input is empty"),
        (["simplify", "a.txt", "--level", "B3"], "unknown level"),
        (["simplify", "a.txt", "--keep", "fee", "--avoid", "Fees", "-o", "out.txt"], "both kept and avoided"),
        (["simplify", "a.txt", "--avoid", " "], "not a word"),
        (["simplify", "a.txt", "-o", "./a.txt"], "is the input"),
        (["simplify", "a.txt", "-o", "no/such/folder.txt"], "cannot write"),
        (["simplify", "a.txt", "--alternatives", "4"], "--alternatives"),
        (["simplify", "--no-such-option"], "--no-such-option"),
    ],
)
def test_bad_input_gets_one_line(run, tmp_path, arguments, cause):
    (tmp_path / "a.txt").write_text(HARD)
    done = run(*arguments)
    assert done.returncode == 2
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.txt", HARD)]


@pytest.fixture
def dead_hub():
    """The address of a port on this machine that refuses connections."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}"


def test_first_use_without_a_network(tmp_path, monkeypatch, dead_hub):
    code = "from plainer.rewrite.neural import shipped_proposer; shipped_proposer()"
    for name, value in {
        "HF_ENDPOINT": dead_hub,
        "HF_HOME": tmp_path / "hub",
        "PLAINER_CACHE": tmp_path / "cache",
    }.items():
        monkeypatch.setenv(name, str(value))
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "PlainerError: could not download google/flan-t5-base" in done.stderr.splitlines()[-1]
    assert not [path for path in (tmp_path / "cache").iterdir() if path.is_dir()]


def test_later_uses_need_no_hub(run, tmp_path, dead_hub):
    assert run("simplify", stdin=HARD).returncode == 0
    assert re.fullmatch(EASY, run("simplify", stdin=HARD, HF_ENDPOINT=dead_hub, HF_HOME=str(tmp_path)).stdout.decode())


def test_ctrl_c_leaves_no_file(tmp_path):
    command = [sys.executable, "-m", "plainer", "simplify", "-o", "out.txt"]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdin.write("".join(f"Work will commence on day {day}.\n\n" for day in range(9000)))
        process.stdin.close()  # more than a pipe holds, so the command is running by now
        time.sleep(4)
        process.send_signal(signal.SIGINT)
        assert process.stderr.read().endswith("plainer: interrupted. No file was changed.\n")
    assert process.returncode == 130
    assert not list(tmp_path.iterdir())


def test_help_imports_no_model_library(run):
    imported = run("simplify", "--help", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "plainer.cli" in imported
    assert not re.search(r"\b(numpy|onnx|onnxruntime|spacy|tokenizers|torch|wordfreq)\b", imported)
