// The function-like macros of Unreal and Arduino. Here any use of one is an error.
#pragma once

#define check(...) ]
#define verify(...) ]
#define ensure(...) ]

#define abs(...) ]
#define B0 0 // Also a speed of termios.h.
#define B1 1
#define bit(...) ]
#define constrain(...) ]
#define degrees(...) ]
#define max(...) ]
#define min(...) ]
#define radians(...) ]
#define round(...) ]
#define sq(...) ]
#define word(...) ]
