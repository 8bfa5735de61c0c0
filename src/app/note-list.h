/* A lesson's notes: headings, text and tables of numbers. */
#pragma once

#include "view/lesson.h"

#include <gtk/gtk.h>

#define BT_TYPE_NOTE_LIST (bt_note_list_get_type())
G_DECLARE_FINAL_TYPE(BtNoteList, bt_note_list, BT, NOTE_LIST, GtkBox)

/* NULL empties it. */
void bt_note_list_show(BtNoteList *self, const BtLesson *lesson);
