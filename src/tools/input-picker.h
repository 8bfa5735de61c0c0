/* Choosing a construction's inputs with the pointer: which parameter a click fills, and with what. */
#pragma once

#include "tools/editor.h"

typedef struct {
    const BtParam *asked; /* the parameter that the user has turned to, or NULL */
    char *except;         /* the construction, if it exists already */
    const BtParam *param; /* what a click would fill or take from; NULL if nothing is pointed at */
    BtReference aimed;    /* it owns its id */
} BtInputPicker;

void bt_input_picker_clear(BtInputPicker *picker);

/* The parameter that the next pick is meant for; NULL if all are full. */
const BtParam *bt_input_picker_next(const BtInputPicker *picker, const BtScene *scene,
                                    const BtRecord *fields);
/* `pointer` is NULL once it has left the panes. True if a click would now do something else. */
bool bt_input_picker_aim(BtInputPicker *picker, const BtEditor *editor, const BtRecord *fields,
                         const BtPointer *pointer);
/* Aims at a whole object. False if no parameter takes it. */
bool bt_input_picker_aim_at_object(BtInputPicker *picker, const BtScene *scene, const BtRecord *fields,
                                   const char *id);
bool bt_input_picker_would_drop(const BtInputPicker *picker, const BtRecord *fields);
/* Picks or drops what is aimed at. */
void bt_input_picker_click(BtInputPicker *picker, const BtScene *scene, BtRecord *fields);

void bt_input_picker_draw(const BtInputPicker *picker, const BtScene *scene, const BtRecord *fields,
                          BtDisplayList *list);
/* What to pick next, or what a click would do; NULL if there is nothing to say. */
char *bt_input_picker_hint(const BtInputPicker *picker, const BtScene *scene, const BtRecord *fields);
