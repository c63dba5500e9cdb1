import codecs
import stat

import pytest

from plainer.documents.files import MAX_BYTES, decode, read_file, write_file
from plainer.errors import PlainerError


@pytest.mark.parametrize("text", ["The café’s fee is £5 – “due” now.\r\nPay it.\r\n", "Café.", "Pay £5 now."])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_LE, "utf-16-le"),
        (codecs.BOM_BE, "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_a_file_goes_back_in_its_own_encoding(text, mark, encoding):
    file = decode("a.txt", mark + text.encode(encoding))
    assert file.text == text
    assert file.encoded(text) == mark + text.encode(encoding)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b" \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "binary"),
        (b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0", "binary"),
        (bytes(range(1, 256)) * 4, "binary"),
        (b"%PDF-1.4\n1 0 obj", "binary"),
        (b"a" * (MAX_BYTES + 1), "limit of 20 MB"),
    ],
    ids=lambda value: repr(value)[:16],
)
def test_bad_files_name_their_cause(tmp_path, data, cause):
    (tmp_path / "a.txt").write_bytes(data)
    with pytest.raises(PlainerError, match=cause):
        read_file(tmp_path / "a.txt")


def test_writing_keeps_permissions_and_links(tmp_path):
    private, link = tmp_path / "private.txt", tmp_path / "link.txt"
    private.touch(0o640)
    link.symlink_to(private)
    write_file(link, b"new")
    assert private.read_bytes() == b"new"
    assert stat.S_IMODE(private.stat().st_mode) == 0o640
    assert sorted(tmp_path.iterdir()) == [link, private]
