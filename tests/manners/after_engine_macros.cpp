// The standard library comes first, since its own headers do not survive these macros.
#include <bits/stdc++.h>
#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "before/engine_macros.hpp"

#include "all_headers.hpp"

#if !defined(check) || !defined(verify) || !defined(ensure) || !defined(abs) || !defined(min) || !defined(max)
#error "The library has removed one of the program's macros"
#endif

bool isSound(std::string_view text) { return static_cast<bool>((lib2048::Replay::verify)(text)); }
