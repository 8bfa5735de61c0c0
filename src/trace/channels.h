/* The channels that show a measure of what the camera sees, not its light. They are traced in doubles. */
#pragma once

#include "trace/follower.h"

/* The depth, the normal or the gauge. */
void bt_shot_sample_data(const BtShot *shot, const BtPixels *pixels, int sample, BtSamples *samples);

/* Widens `depths` to take in what the pixels see through their centres. */
void bt_shot_measure(const BtShot *shot, const BtPixels *pixels, BtInterval *depths);
