/* The triangles that stand for a displaced surface. */
#pragma once

#include "trace/search.h"

/* The tree links to the mesh's indices. */
BtTree bt_triangles_build(const BtMesh *mesh);

/* Searches the run of the current body's triangles that starts at `corners`. */
void bt_search_triangles(BtSearch *search, const guint32 *corners);
