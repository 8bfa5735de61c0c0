/* What a topic of the Explain panel shows of a scene: signs for the panes, and notes with the numbers. */
#pragma once

#include "geom/number.h"
#include "model/views.h"
#include "view/signs.h"

/* All its text is plain and translated. */
typedef struct {
    char *title, *text; /* either may be NULL */
    GPtrArray *rows;    /* of a table, the headings first: cells with tabs between them */
    guint marked;       /* the row of the present step, or 0 */
    BtColor swatch;     /* none if its alpha is 0 */
} BtNote;

/* The basis functions along one direction of a spline. */
typedef struct {
    BtCurve *curve; /* itself, or a surface's isocurve through the point; NULL if it has no such direction */
    double at;
    GArray *chosen; /* the indices (int) of the selected points along it */
    char letter;    /* of the parameter */
} BtBasisView;

typedef struct {
    BtSigns *under, *over; /* the model's lines */
    GPtrArray *notes;
    int n_steps;
    bool is_flat; /* it lies in the canvas's plane, and means nothing in a view of another */
    BtPlane plane;
    BtBasisView bases[2];
} BtLesson;

BtLesson *bt_lesson_new(void);
void bt_lesson_free(BtLesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtLesson, bt_lesson_free)

/* `title` is copied, and `text` taken over. */
BtNote *bt_lesson_add_note(BtLesson *lesson, const char *title, char *text);
void bt_note_add_row(BtNote *note, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The last that was added. */
void bt_note_mark_row(BtNote *note);
/* For a font of fixed width, a line a row. `marked` gets the byte offsets of that row's ends, and may be
 * NULL. */
char *bt_note_table(const BtNote *note, guint marked[2]);

/* To four digits of `size`, which the number is to be compared with. */
BtNumberText bt_note_number(double number, double size);
/* Three cells. */
char *bt_note_vector(BtVec3 vector, double size);
/* Such as "P₁²". An index that is negative is left out. */
char *bt_note_name(const char *letter, int subscript, int superscript);
