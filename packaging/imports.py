"""Refuses a Windows program that needs a library which Windows itself doesn't have.

python3 packaging/imports.py PROGRAM
"""

import re
import sys
from pathlib import Path

import crates

# Every desktop edition of Windows 10 has these, and the API sets whose names start with `api-ms-win-`.
_SYSTEM_LIBRARIES = """
    advapi32 bcrypt bcryptprimitives combase dsound dwmapi gdi32 imm32 iphlpapi kernel32 msvcrt
    netapi32 ntdll ole32 oleaut32 opengl32 pdh powrprof propsys psapi rpcrt4 secur32 shell32 user32
    userenv uxtheme ws2_32
"""


def foreign_libraries(headers: str) -> list[str]:
    """`headers` is what `objdump --private-headers` prints."""
    names = {name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)}
    names -= {f"{name}.dll" for name in _SYSTEM_LIBRARIES.split()}
    return sorted(name for name in names if not name.startswith("api-ms-win-"))


if __name__ == "__main__":
    program = Path(sys.argv[1]).resolve()
    headers = crates.command_output("x86_64-w64-mingw32-objdump", "--private-headers", str(program))
    if foreign := foreign_libraries(headers):
        sys.exit(f"error: {program.name} needs {', '.join(foreign)}, which Windows may not have")
