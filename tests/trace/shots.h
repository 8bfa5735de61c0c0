/* Pictures taken by one kind of follower, and how far two of them differ. */
#pragma once

#include "trace/pass.h"

/* Of the shot's whole picture, on one thread. `counts` may be NULL. */
static inline BtImage *bt_test_take(BtShot shot, const BtFollowerClass *follower, BtTraceCounts *counts)
{
    BtImage *image = bt_image_new((int)shot.projection.width, (int)shot.projection.height);
    shot.follower = follower;
    bt_pass_run(
        &(BtPass){
            shot, {0, 0, image->width, image->height}, .last = shot.n_samples, .image = image, .threads = 1},
        counts, NULL);
    return image;
}

/* The pixels in which a channel differs by more than `levels` of 255. */
static inline int bt_test_count_differing(const BtImage *a, const BtImage *b, int levels)
{
    int count = 0;
    for (int i = 0; i < 3 * a->width * a->height; i += 3)
        count += abs(a->pixels[i] - b->pixels[i]) > levels ||
                 abs(a->pixels[i + 1] - b->pixels[i + 1]) > levels ||
                 abs(a->pixels[i + 2] - b->pixels[i + 2]) > levels;
    return count;
}
