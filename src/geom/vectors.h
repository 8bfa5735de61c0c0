/* The vector instructions that hot loops may use. They are chosen at run time, so one build serves every
 * processor. */
#pragma once

typedef enum {
    BT_VECTORS_PORTABLE,
    BT_VECTORS_AVX2, /* with FMA */
    BT_VECTORS_AVX512,
} BtVectors;

/* Their names, as BATTEN_VECTORS takes them. */
extern const char *const bt_vectors_names[];

/* The widest that this processor has, or a narrower one if the variable BATTEN_VECTORS names it. */
BtVectors bt_vectors(void);
