#include "paint/gl-ribbons.h"

#include "paint/gl-buffers.h"
#include "paint/gl-program.h"

#define BATCH_VERTICES 32768
#define MITER_COSINE 0.5 /* sharper turns are bevelled */

/* As line.vert takes it. */
typedef struct {
    float position[3];
    float across, reach, dashes;
    guint8 color[4];
} Vertex;

struct BtGlRibbons {
    GLuint program;
    BtGlBuffers buffers;
    GArray *vertices, *indices;
};

typedef struct {
    BtRegion tile;
    double reach;
    BtColor color;
    double dashes; /* so far */
    bool started;
} Ribbon;

BtGlRibbons *bt_gl_ribbons_new(GError **error)
{
    GLuint program = bt_gl_program_new("line", "", error);
    if (!program)
        return NULL;
    BtGlRibbons *ribbons = g_new(BtGlRibbons, 1);
    ribbons->program = program;
    ribbons->vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    ribbons->indices = g_array_new(FALSE, FALSE, sizeof(guint32));
    bt_gl_buffers_init(&ribbons->buffers);
    bt_gl_attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    bt_gl_attribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, across));
    bt_gl_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, color));
    return ribbons;
}

void bt_gl_ribbons_free(BtGlRibbons *ribbons)
{
    glDeleteProgram(ribbons->program);
    bt_gl_buffers_clear(&ribbons->buffers);
    g_array_unref(ribbons->vertices);
    g_array_unref(ribbons->indices);
    g_free(ribbons);
}

static guint8 to_byte(double fraction)
{
    return (guint8)lrint(fraction * 255);
}

/* Adds the two vertices at ±`side` reaches from the point, joined to the two before. */
static void add_rung(BtGlRibbons *ribbons, Ribbon *ribbon, const BtRibbonPoint *point, BtVec2 side)
{
    guint32 first = ribbons->vertices->len;
    BtRegion tile = ribbon->tile;
    BtColor color = ribbon->color;
    Vertex rung[2];
    for (int i = 0; i < 2; i++) {
        double across = i ? ribbon->reach : -ribbon->reach;
        BtVec2 pixel = bt_vec2_add(point->pixel, bt_vec2_scale(side, across));
        rung[i] = (Vertex){
            .position = {(float)(2 * (pixel.x - tile.x) / tile.width - 1),
                         (float)(1 - 2 * (pixel.y - tile.y) / tile.height), (float)point->depth},
            .across = (float)across,
            .reach = (float)ribbon->reach,
            .dashes = (float)ribbon->dashes,
            .color = {to_byte(color.red), to_byte(color.green), to_byte(color.blue),
                      to_byte(color.alpha * point->opacity)},
        };
    }
    g_array_append_vals(ribbons->vertices, rung, 2);
    if (ribbon->started) {
        const guint32 quad[] = {first - 2, first - 1, first, first, first - 1, first + 1};
        g_array_append_vals(ribbons->indices, quad, G_N_ELEMENTS(quad));
    }
    ribbon->started = true;
}

static void add_ribbon(BtGlRibbons *ribbons, const BtFramePass *pass, const BtPen *pen,
                       const BtRibbonPoint *points, int count)
{
    double scale = pass->frame->scale;
    Ribbon ribbon = {pass->frustum.region, bt_ribbon_reach(pen, scale), bt_ribbon_color(pen, scale)};

    BtVec2 before = {0};
    for (int i = 0; i < count - 1; i++) {
        BtVec2 step = bt_vec2_sub(points[i + 1].pixel, points[i].pixel);
        double length = sqrt(bt_vec2_dot(step, step));
        BtVec2 side = {-step.y / length, step.x / length};
        double cosine = bt_vec2_dot(before, side);
        if (cosine > MITER_COSINE) {
            add_rung(ribbons, &ribbon, &points[i],
                     bt_vec2_scale(bt_vec2_add(before, side), 1 / (1 + cosine)));
        } else {
            if (i > 0)
                add_rung(ribbons, &ribbon, &points[i], before);
            add_rung(ribbons, &ribbon, &points[i], side);
        }
        before = side;
        if (pen->dashed)
            ribbon.dashes += length / (BT_DASH_PERIOD * scale);
    }
    add_rung(ribbons, &ribbon, &points[count - 1], before);
}

static void flush(BtGlRibbons *ribbons)
{
    if (ribbons->indices->len == 0)
        return;
    glUseProgram(ribbons->program);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    bt_gl_buffers_fill(&ribbons->buffers, ribbons->vertices, ribbons->indices, GL_STREAM_DRAW);
    bt_gl_buffers_draw(&ribbons->buffers);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    g_array_set_size(ribbons->vertices, 0);
    g_array_set_size(ribbons->indices, 0);
}

void bt_gl_ribbons_draw(BtGlRibbons *ribbons, const BtFramePass *pass, const BtLinePlot *plot)
{
    GCancellable *cancellable = pass->frame->cancellable;
    for (guint i = 0; i < plot->runs->len && !g_cancellable_is_cancelled(cancellable); i++) {
        const BtLineRun *run = &g_array_index(plot->runs, BtLineRun, i);
        add_ribbon(ribbons, pass, run->pen, &g_array_index(plot->points, BtRibbonPoint, run->first),
                   (int)run->count);
        if (ribbons->vertices->len < BATCH_VERTICES)
            continue;
        flush(ribbons);
        if (cancellable)
            glFinish();
    }
    flush(ribbons);
}
