import re
import tempfile
import unittest
from pathlib import Path
from unittest.mock import patch

import licences
import mingw
from conceal import redact_paths
from crates import Crate
from imports import foreign_libraries
from licences import PackagingError
from notices import render_notices

REGISTRY = b"/home/me/.cargo/registry/src/index.crates.io-0123456789abcdef"


def notices_of(licence: str, files: dict[str, str], binary: bytes = b"") -> str:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        crate = Crate("sample", "1.0.0", licence, ("The Samplers <a@b.invalid>",), Path(folder))
        with patch("crates.third_party", return_value=[crate]):
            return render_notices({"game": binary})


class Packaging(unittest.TestCase):
    def test_a_choice_is_made_and_every_condition_kept(self) -> None:
        for expression, chosen in {
            "Apache-2.0/MIT": ["MIT"],
            "GPL-2.0-only OR Apache-2.0": ["Apache-2.0"],
            "(Apache-2.0 OR MIT) AND BSD-3-Clause": ["MIT", "BSD-3-Clause"],
            "MIT AND GPL-3.0-only OR Zlib": ["Zlib"],
        }.items():
            self.assertEqual(licences.choose(expression, ""), chosen)

    def test_a_licence_that_cannot_be_shipped_names_its_crate(self) -> None:
        for licence in ("GPL-3.0-only", "MIT AND GPL-2.0-only", "MIT WITH Odd-exception", ""):
            with self.assertRaisesRegex(PackagingError, "sample 1.0.0"):
                notices_of(licence, {})

    def test_a_crate_without_its_licence_file_gets_the_standard_text_and_its_authors(self) -> None:
        text = notices_of("Apache-2.0", {})
        self.assertIn("Apache-2.0", licences.identify(text))
        self.assertIn("Copyright (c) The Samplers\n", text)

    def test_a_licence_whose_text_is_nowhere_is_refused(self) -> None:
        with self.assertRaisesRegex(PackagingError, "found nowhere"):
            notices_of("MPL-2.0", {"LICENSE": "See our site."})

    def test_a_binary_with_a_crate_that_is_not_listed_is_refused(self) -> None:
        with self.assertRaisesRegex(PackagingError, "other-2.0.0"):
            notices_of("MIT", {}, REGISTRY + b"/other-2.0.0/src/lib.rs")

    def test_every_crate_of_the_windows_build_has_its_licence(self) -> None:
        with (
            patch.dict("os.environ", CARGO_BUILD_TARGET="x86_64-pc-windows-gnu"),
            patch("mingw.terms", return_value="The runtime's terms"),
        ):
            text = render_notices({"project-gv": b"", "editor": b""})
        self.assertRegex(text, r"\nclipboard-win \S+: BSL-1.0 \[")
        self.assertIn("The runtime's terms", text)
        self.assertNotIn("\nalsa ", text)

    def test_mingw_is_credited_for_what_is_linked_with_the_texts_that_it_cites(self) -> None:
        kept = [
            "Files: *\nCopyright: A\nLicense: ZPL-2.1\n Its text",
            "Files: mingw-w64-crt/misc/getopt.c\nCopyright: B\nLicense: expat and ISC",
            "License: ISC\n Its text",
        ]
        others = ["Files: mingw-w64-crt/profile/a.c\nLicense: GPL-2+", "License: GPL-2+\n Its text"]
        self.assertEqual(mingw.linked_terms("\n\n".join(others + kept)), "\n\n".join(kept))
        with self.assertRaisesRegex(PackagingError, "says nothing"):
            mingw.linked_terms("Free text")

    def test_a_library_that_is_not_part_of_windows_is_found(self) -> None:
        names = ["KERNEL32.dll", "api-ms-win-core-synch-l1-2-0.dll", "libwinpthread-1.dll"]
        headers = "".join(f"\tDLL Name: {name}\n" for name in names)
        self.assertEqual(foreign_libraries(headers), ["libwinpthread-1.dll"])

    def test_the_manual_links_only_to_what_is_packed(self) -> None:
        pages = sorted((Path(__file__).parents[1] / "docs").glob("*.md"))
        self.assertTrue(pages)
        # `scripts/package` takes such links out of the page for programmers.
        for page in (page for page in pages if page.name != "architecture.md"):
            outside = re.findall(r"\]\((\.\./(?!mods/)[^)]*)", page.read_text(encoding="utf-8"))
            self.assertEqual(outside, [], page.name)

    def test_only_the_folders_of_source_files_are_blanked(self) -> None:
        rest = b"/log-1.0.0/src/lib.rs/home/me/a word"
        redacted = redact_paths(b"oops" + REGISTRY + rest, [Path("/home/me")])
        self.assertEqual(redacted, b"oops" + b"_" * len(REGISTRY) + rest)
