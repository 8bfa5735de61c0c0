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

/* They pass through each other, and cover over half of a 4:3 picture. The one light is at the eye, so no
 * shadow shows. */
#define CROSSING_OBJECTS \
    "'render': {'background': 0}, 'camera': {'eye': [0,-10,3], 'target': [0,0,0]}, " \
    "'lights': [{'type': 'ambient', 'intensity': 1}, {'type': 'point', 'position': [0,-10,3], 'intensity': " \
    "0.9}], " \
    "'materials': {'red': {'diffuse': [0.7, 0.1, 0.1], 'specular': 0.6, 'shininess': 60}, " \
    "'blue': {'diffuse': [0.1, 0.2, 0.7], 'specular': 0.3, 'shininess': 8}}, 'objects': [" \
    "{'id': 'big', 'type': 'sphere', 'center': [-1.3, 0, 0], 'radius': 2, 'material': 'red'}, " \
    "{'id': 'small', 'type': 'sphere', 'center': [0.9, -1, 0.2], 'radius': 1.3}, " \
    "{'id': 'saddle', 'type': 'surface', 'degree': [2, 2], 'material': 'blue', 'points': [" \
    "[[-3,-2,-2], [-3,0,-2], [-3,2,1]], [[0,-2,0], [0,0,1], [0,3,3]], [[4,-2,-2], [4,0,-2], [4,2,1]]]}]"
