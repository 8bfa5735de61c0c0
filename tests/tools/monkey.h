/* A user who acts at random. */
#pragma once

#include "tools/gestures.h"

/* Any event or command, however ill-timed. */
void bt_monkey_act(BtUser *user, GRand *random);
/* A whole click, drag, entry or change of option, which gets further with the tool in hand. */
void bt_monkey_work(BtUser *user, GRand *random);
/* Selects one object or a few, as from the list. */
void bt_monkey_choose(BtEditor *editor, GRand *random);
/* A line for the operation, as in a script, with values of the right kinds. Many make no sense together. */
char *bt_monkey_line(const BtOperation *operation, const BtDocument *document, GRand *random);
