#include "output/soft-picture.h"

#include "trace/tasks.h"

typedef struct {
    const BtSoftPainter *painter;
    int samples;
    BtRegion part;
    BtImage *image;
} Picture;

static void paint_bands(BtTasks *tasks, gpointer data)
{
    const Picture *picture = data;
    for (int task; bt_tasks_take(tasks, &task);)
        bt_soft_painter_paint(picture->painter, picture->part.y / BT_BAND_ROWS + task, picture->samples,
                              picture->part, picture->image);
}

bool bt_soft_picture(const BtSoftPainter *painter, int samples, BtRegion part, BtImage *image, int threads,
                     GCancellable *cancellable)
{
    int count = (part.y + part.height - 1) / BT_BAND_ROWS - part.y / BT_BAND_ROWS + 1;
    return bt_tasks_run(&(BtTasks){count, cancellable}, threads, paint_bands,
                        &(Picture){painter, samples, part, image});
}
