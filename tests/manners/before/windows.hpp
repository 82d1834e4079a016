// windows.h at its worst. The standard library comes first, since GCC's would remove min and max.
#pragma once

#include <bits/stdc++.h>

#ifdef _WIN32
#include <windows.h>
#else
#define near
#define far
#endif

// Microsoft's defines these in C++ too, where MinGW's does not.
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define small char
