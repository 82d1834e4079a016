// Gives the coach of coach.cpp the trained network, for classic 4x4.
#include <lib2048/coach.hpp>
#include <lib2048/pretrained.hpp>

lib2048::CoachOptions coachOptions() { return {.network = &lib2048::pretrainedNetwork()}; }
