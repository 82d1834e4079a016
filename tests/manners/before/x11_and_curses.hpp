// These define None, Status, Bool, OK, ERR, border, timeout and hundreds more as macros.
#pragma once

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <curses.h>
