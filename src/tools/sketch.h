/* What all drawing tools share: placing points by pointer or keyboard, the preview, closing, continuing a
 * curve, taking back and finishing. A BtSketchKind says what the points make. */
#pragma once

#include "model/nodes.h"
#include "tools/coordinates.h"
#include "tools/curve-end.h"
#include "tools/tool.h"

/* A press becomes a drag after this many pixels. */
#define BT_SKETCH_SLACK 4.0

typedef struct BtSketch BtSketch;

typedef struct {
    BtVec3 at;
    BtVec3 before, after; /* the pen's handles; else the same as `at` */
    BtNode kind;
} BtSketchPoint;

typedef struct {
    /* A figure is done with so many points, which lie in one plane and are measured from the first. With 0
     * it is a path, which goes on until it is finished or closed. */
    int n_points;
    int least_to_close;
    bool drag_finishes; /* dragging from the first point places the second, and no more follow */
    bool stays;         /* the tool stays in hand after a drawing */
    /* `points` are at least two, or one if a curve is being continued. False if they make nothing yet. */
    bool (*make_call)(BtSketch *sketch, const GArray *points, BtOpCall *call);
    const char *(*prompt)(const BtSketch *sketch);

    /* The rest may be NULL. */
    BtCurveFilter continues;
    /* Why the path can take no more points, or NULL if it can. */
    const char *(*limit)(const BtSketch *sketch);
    /* Constrains where the pointer puts a point after the first. */
    void (*adjust)(BtSketch *sketch, const BtPointer *pointer, BtVec3 *place);
    /* Where one typed number puts it, if not that far toward the pointer. False with no error leaves it at
     * that. */
    bool (*read_number)(BtSketch *sketch, const char *text, BtVec3 *place, GError **error);
    /* The dimensions to show, if not the length and angle of the last step. May return NULL. */
    char *(*measure)(const BtSketch *sketch, const BtObject *previewed);
    /* Its construction lines and handles, if not the previewed curve's control points. */
    void (*draw)(const BtSketch *sketch, BtDisplayList *list);
} BtSketchKind;

struct BtSketch {
    BtTool tool;
    const BtSketchKind *kind;
    GArray *points; /* BtSketchPoint: those placed */
    BtPlane plane;
    BtCurveEnd end; /* that is being continued, or before the first point is under the pointer */

    BtVec3 aim, next; /* where the pointer would put a point, and where it goes after what is typed */
    bool has_aim, has_next;
    bool aim_closes, closes;
    bool unsnapped; /* nothing holds the aim in place */
    bool on_last;   /* the pointer rests on the last point, and so has no aim */
    bool last_is_typed;

    BtVec2 pressed_at;
    bool pressed;    /* the button is still down from placing the last point */
    bool stroking;   /* it is down for a freehand stroke, whose points are not taken back one by one */
    GString *typed;  /* not yet entered */
    GError *mistake; /* in `typed` */
    char *previewed; /* the id of the object that the preview shows, or NULL */
    GString *hint;
};

void bt_sketch_init(BtTool *tool, const BtSketchKind *kind);
bool bt_tool_is_sketch(const BtTool *tool);

/* The methods of BtToolClass. */
void bt_sketch_clear(BtTool *tool);
void bt_sketch_press(BtTool *tool, const BtPointer *pointer);
void bt_sketch_motion(BtTool *tool, const BtPointer *pointer);
void bt_sketch_release(BtTool *tool, const BtPointer *pointer);
void bt_sketch_leave(BtTool *tool);
bool bt_sketch_key_press(BtTool *tool, BtKey key);
bool bt_sketch_typed(BtTool *tool, gunichar character);
void bt_sketch_finish(BtTool *tool);
void bt_sketch_step_back(BtTool *tool);
void bt_sketch_update(BtTool *tool);
void bt_sketch_draw(const BtTool *tool, BtPane pane, const BtProjection *projection, BtDisplayList *list);
const char *bt_sketch_hint(const BtTool *tool);

#define BT_SKETCH_KEY_METHODS \
    .leave = bt_sketch_leave, .key_press = bt_sketch_key_press, .typed = bt_sketch_typed, \
    .finish = bt_sketch_finish, .step_back = bt_sketch_step_back, .draw = bt_sketch_draw, \
    .hint = bt_sketch_hint
#define BT_SKETCH_METHODS \
    .clear = bt_sketch_clear, .press = bt_sketch_press, .motion = bt_sketch_motion, \
    .release = bt_sketch_release, .options_changed = bt_sketch_update, BT_SKETCH_KEY_METHODS

static inline int bt_sketch_count(const BtSketch *sketch)
{
    return (int)sketch->points->len;
}

static inline BtSketchPoint *bt_sketch_point(const GArray *points, int index)
{
    return &g_array_index(points, BtSketchPoint, index);
}

static inline BtSketchPoint *bt_sketch_last(const BtSketch *sketch)
{
    return bt_sketch_point(sketch->points, bt_sketch_count(sketch) - 1);
}

static inline BtSketchPoint bt_sketch_corner(BtVec3 at)
{
    return (BtSketchPoint){at, at, at, BT_NODE_CORNER};
}

static inline bool bt_sketch_continues(const BtSketch *sketch)
{
    return sketch->end.id && bt_sketch_count(sketch) > 0;
}

/* Where a closed path ends. */
static inline BtVec3 bt_sketch_home(const BtSketch *sketch)
{
    return sketch->end.id ? sketch->end.other_end : bt_sketch_point(sketch->points, 0)->at;
}

/* What the next point is measured from; NULL before the first. */
const BtVec3 *bt_sketch_anchor(const BtSketch *sketch);
bool bt_sketch_may_close(const BtSketch *sketch);
/* Forgets where the pointer is. */
void bt_sketch_drop_aim(BtSketch *sketch);
/* Sets `next` from what is typed, or else `mistake`. */
void bt_sketch_follow_typed(BtSketch *sketch);
/* Places `next`, or closes the path. False if that ended the drawing: `sketch` is then gone. */
bool bt_sketch_place(BtSketch *sketch);
/* Commits the points placed, closed if `closes` is set. Unless the tool stays, `sketch` is then gone. */
void bt_sketch_complete(BtSketch *sketch);

/* The places of the points from `first` on. */
BtValue *bt_sketch_places(const GArray *points, int first);
/* `continue-curve` for the end that is continued, still without its points. */
BtOpCall bt_sketch_continue_call(const BtSketch *sketch);
/* An offset's components right and up in the drawing plane. */
BtVec2 bt_sketch_flatten(const BtSketch *sketch, BtVec3 offset);
/* "42.5 mm", and that with the angle of the step in the drawing plane. */
char *bt_sketch_length_text(const BtSketch *sketch, double length);
char *bt_sketch_step_text(const BtSketch *sketch, BtVec3 from, BtVec3 to);
