/* Pieces of the models that the tests of rendering are made from. */
#pragma once

/* A parallel camera over (x, y), whose picture is this high. */
#define OVER(x, y, height) \
    "'camera': {'eye': [" #x "," #y ",5], 'target': [" #x "," #y ",0], 'up': [0,1,0], 'height': " #height "},"
/* A narrow camera that looks at the origin. */
#define FROM(x, y, z) "'camera': {'eye': [" #x "," #y "," #z "], 'target': [0,0,0], 'fov': 0.01},"

#define FLOOR "{'id': 'floor', 'type': 'plane', 'origin': [0,0,0], 'normal': [0,0,1], 'material': 'm'}"
/* From −1 to 1, with u along x and v along y. */
#define SQUARE \
    "{'id': 'square', 'type': 'surface', 'degree': [1,1], 'material': 'm'," \
    "'points': [[[-1,-1,0], [-1,1,0]], [[1,-1,0], [1,1,0]]], 'knots': [[2,2,5,5], [0,0,7,7]]}"
#define BALL(z, radius) \
    "{'id': 'ball', 'type': 'sphere', 'center': [0,0," #z "], 'radius': " #radius ", 'material': 'm'}"
#define MADE_OF(objects, material) "'objects': [" objects "], 'materials': {'m': {" material "}},"

#define SUN(x, y, z, more) "'lights': [{'type': 'directional', 'direction': [" #x "," #y "," #z "]" more "}]"
#define NOON SUN(0, 0, -1, "")
#define AMBIENT(intensity) "'lights': [{'type': 'ambient', 'intensity': " #intensity "}]"
#define DARK "'lights': []"
#define RENDER(settings) ", 'render': {" settings "}"
