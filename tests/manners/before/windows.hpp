// windows.h at its worst. The standard library comes first, since GCC's would remove min and max.
#pragma once

#include <bits/stdc++.h>

#ifdef _WIN32
#undef NOMINMAX
#include <windows.h>
#if !defined(min) || !defined(max)
#error "windows.h did not define min and max"
#endif
#else
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define near
#define far
#endif

#define small char // Microsoft's has this too.
