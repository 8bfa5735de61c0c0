#pragma once

#include <adwaita.h>

GApplication *bt_application_new(void);
