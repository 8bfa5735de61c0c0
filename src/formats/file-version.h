#pragma once

/* The value of a model file's key `batten`. */
#define BT_FILE_VERSION 1
