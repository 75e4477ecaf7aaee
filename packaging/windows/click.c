/* Starts a command line as a double click does, with no console and no standard streams, and ends with
 * its exit status. Wine gives its own streams to what it starts, so `scripts/try-windows` needs this.
 * It is in no package. */

#include <windows.h>

int wmain(int count, wchar_t **arguments) {
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION child;
    DWORD status = 127;
    FreeConsole();
    if (count == 2 && CreateProcessW(NULL, arguments[1], NULL, NULL, FALSE, 0, NULL, NULL, &startup, &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
    }
    return (int)status;
}
