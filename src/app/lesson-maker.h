/* Keeps an editor's lesson up to date. Those that look at the whole model are made on a worker, one at a
 * time. */
#pragma once

#include "tools/editor.h"

typedef struct BtLessonMaker BtLessonMaker;

BtLessonMaker *bt_lesson_maker_new(BtEditor *editor);
void bt_lesson_maker_free(BtLessonMaker *maker);
void bt_lesson_maker_follow(BtLessonMaker *maker, BtChange change);
