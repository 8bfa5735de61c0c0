/* The selected spline's knots as markers on a line for each direction, and the gestures on them.
 *
 * While the user is at the strip it stands in for the select tool, so that it has the status line, marks its
 * place in the panes, and has its drag cancelled or finished like any other. */
#pragma once

#include "tools/editor.h"

/* Pixels at each end of a line that lie outside the domain. */
#define BT_KNOT_MARGIN 12.0

typedef struct {
    BtDirection direction;
    double at; /* NAN for none */
} BtKnotPlace;

/* Read the fields freely. It must last as long as its editor is in use. */
typedef struct {
    BtEditor *editor;
    BtKnotPlace chosen;  /* a knot of the committed spline */
    BtKnotPlace hovered; /* any parameter */
    bool pressed;
    double pressed_x;
    int carried;       /* the copies of the chosen knot that a drag moves */
    double dragged_to; /* NAN until the chosen knot has moved */
} BtKnotStrip;

typedef struct {
    BtDirection direction;
    double x, width; /* in pixels along that direction's line */
    bool shift;      /* takes every copy of a repeated knot */
} BtKnotPointer;

BtKnotStrip bt_knot_strip(BtEditor *editor);

/* As the panes show it. NULL unless one curve or surface that can be edited is selected, and has that
 * direction.
 */
const BtBasis *bt_knot_strip_basis(const BtKnotStrip *strip, BtDirection direction);
/* Where the chosen knot shows, which is elsewhere during a drag. */
BtKnotPlace bt_knot_strip_current(const BtKnotStrip *strip);
/* Call after the editor has changed: it lets go of a knot that is no longer there. */
void bt_knot_strip_follow(BtKnotStrip *strip);

double bt_knot_x(const BtBasis *basis, double at, double width);
int bt_knot_multiplicity(const BtBasis *basis, double at);

void bt_knot_strip_motion(BtKnotStrip *strip, BtKnotPointer pointer);
void bt_knot_strip_press(BtKnotStrip *strip, BtKnotPointer pointer);
void bt_knot_strip_release(BtKnotStrip *strip);
void bt_knot_strip_double_click(BtKnotStrip *strip, BtKnotPointer pointer);
/* The pointer has left, or the keyboard's focus. */
void bt_knot_strip_leave(BtKnotStrip *strip);
void bt_knot_strip_blur(BtKnotStrip *strip);

/* Chooses the next knot (`way` is 1) or the one before (−1). */
void bt_knot_strip_step(BtKnotStrip *strip, BtDirection direction, int way);
/* Moves the chosen knot by a hundredth of the domain. */
void bt_knot_strip_nudge(BtKnotStrip *strip, int way);
/* A typed value: the chosen knot moves there, or with none chosen a knot is inserted. */
void bt_knot_strip_enter(BtKnotStrip *strip, double at);
/* In the middle of the span beside the chosen knot, or of the widest. */
void bt_knot_strip_insert(BtKnotStrip *strip);
void bt_knot_strip_remove(BtKnotStrip *strip);
