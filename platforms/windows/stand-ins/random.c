// Stands in for bcryptprimitives.dll, which Windows 10 has and Wine 8 lacks. Rust's standard library
// takes its random numbers from there. Only check.sh uses this, and it is no part of the package.

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T length) {
    return RtlGenRandom(bytes, (ULONG)length);
}
