/* Rust's standard library takes random bytes from bcryptprimitives.dll, which Windows has and Wine 8.0
 * lacks. `scripts/try-windows` builds this in its place. It is in no package. */

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
