/* A scene with the pictures that its materials and its environment name, read from their files. Immutable and
 * atomically counted. */
#pragma once

#include "model/scene.h"
#include "shade/coat.h"
#include "shade/environment.h"

/* Pictures past this total are left out, with a warning. */
#define BT_MAX_STAGE_MEGAPIXELS 150

typedef struct {
    BtScene *scene;
    BtEnvironment *environment; /* NULL if there is none, or it cannot be read */
    BtVec2 turn;                /* the cosine and sine of the environment's rotation */
    GHashTable *coats;          /* BtMaterial → BtCoat */
    GHashTable *files[2];       /* by BtTextureContent */
    /* Translated sentences on the files that are there but cannot be used. Opening a model reports the
     * others. */
    GPtrArray *warnings;
} BtStage;

/* Reads only the files that `previous`, which may be NULL, has not, or that have changed since. */
BtStage *bt_stage_new(const BtScene *scene, const BtStage *previous);
BtStage *bt_stage_ref(const BtStage *stage);
void bt_stage_unref(BtStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtStage, bt_stage_unref)

/* Appends copies of its warnings. */
void bt_stage_warn(const BtStage *stage, GPtrArray *warnings);

/* For the material of a visible item; NULL if it is the same all over. */
const BtCoat *bt_stage_coat(const BtStage *stage, const BtMaterial *material);
/* The same, but NULL unless it moves the surface. */
const BtCoat *bt_stage_displacing_coat(const BtStage *stage, const BtMaterial *material);
