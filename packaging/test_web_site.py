import json
import lzma
import unittest

from web_site import bytes_before_title, lay_out, pack

DATA = {"content/rules.toml": b"rules", "sounds/hit.ogg": b"hit", "sounds/music_day.ogg": b"day"}


class WebSite(unittest.TestCase):
    def test_the_manifest_finds_each_file_in_its_pack_with_the_music_apart(self) -> None:
        parts = pack(b"program", DATA)
        manifest = json.loads(parts["manifest.js"].removeprefix(b"export default").rstrip(b";\n"))
        found = {}
        for part in (manifest["data"], manifest["music"]):
            rest = lzma.decompress(parts[part["file"]])
            for path, length in part["files"].items():
                found[path], rest = rest[:length], rest[length:]
        self.assertEqual(found, DATA)
        self.assertEqual(list(manifest["music"]["files"]), ["sounds/music_day.ogg"])

    def test_a_changed_file_moves_all_but_the_page(self) -> None:
        old, new = (lay_out("$folder/a.js", {"a.js": b"", "b.js": it}) for it in (b"old", b"new"))
        self.assertEqual(set(old) & set(new), {"index.html"})
        self.assertIn(new["index.html"].decode(), new)

    def test_only_the_music_comes_after_the_title(self) -> None:
        site = lay_out("page", {"data.bin": b"12", "music.bin": b"345"})
        self.assertEqual(bytes_before_title(site), len("page12"))
