/* What the ways of rendering have in common. Private to this layer. */
#pragma once

#include "output/render.h"
#include "paint/frame.h"
#include "shade/projection.h"
#include "shade/stage.h"

typedef struct BtRenderer BtRenderer;

typedef struct {
    gsize size; /* of the engine's struct, which starts with a BtRenderer */
    /* A strip lies within one multiple of this many rows and the next. */
    int strip_rows;
    /* Gets ready for `scene` and `projection`, keeping what it can of the frame before. */
    bool (*prepare)(BtRenderer *renderer, GError **error);
    /* Fills `strip` with that part of the picture. */
    bool (*render)(BtRenderer *renderer, BtRegion part, BtImage *strip, GError **error);
    void (*clear)(BtRenderer *renderer);
} BtEngineClass;

struct BtRenderer {
    const BtEngineClass *class;
    const BtRenderJob *job;
    const BtScene *scene; /* the job's, or a turntable's frame of it */
    BtProjection projection;
    BtProgress *progress;
    BtRenderStats stats;
    GCancellable *cancellable;
    const BtStage *stage; /* set by `prepare` */
};

int bt_renderer_threads(const BtRenderer *renderer);
/* The present frame for a painter, with the free curves as lines. `*lines` is NULL at first, and is the
 * caller's to free. */
BtFrame bt_renderer_frame(const BtRenderer *renderer, BtDisplayList **lines);

extern const BtEngineClass bt_trace_engine, bt_preview_engine, bt_soft_engine;
