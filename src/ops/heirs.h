/* What takes an object's place when it is baked, cut up or reparametrised, so that references to its parts
 * and edges go on meaning the same. */
#pragma once

#include "model/edit.h"

/* What became of a surface's directions. */
typedef enum {
    BT_TURN_NONE,
    BT_TURN_REVERSE_U,
    BT_TURN_REVERSE_V,
    BT_TURN_SWAP,
} BtTurn;

typedef struct BtHeirs BtHeirs;

BtHeirs *bt_heirs_new(void);
void bt_heirs_free(BtHeirs *heirs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtHeirs, bt_heirs_free)

/* The next part of the object `id` is now the object `heir`, which may have the same id. */
void bt_heirs_add(BtHeirs *heirs, const char *id, const char *heir, BtTurn turn);
/* The next slice of the surface `id`, which was cut across `direction`, is the object `heir`. */
void bt_heirs_add_slice(BtHeirs *heirs, const char *id, const char *heir, BtDirection direction,
                        bool is_first, bool is_last);
/* An object with one heir was turned once more. */
void bt_heirs_turn(BtHeirs *heirs, const char *id, BtTurn turn);

/* A match is turned as the shape that it stands in for is. True if that is news. */
bool bt_heirs_pass_on(BtHeirs *heirs, const BtObject *object);

/* The object with its references to inputs rewritten, or shared if none changes. A list takes all the heirs
 * in the place of a whole object. */
BtObject *bt_heirs_follow(const BtHeirs *heirs, const BtObject *object, GError **error);
/* The same for every object that the edit has kept of the `count` in its base. */
bool bt_heirs_follow_all(BtHeirs *heirs, BtEdit *edit, int count, GError **error);
