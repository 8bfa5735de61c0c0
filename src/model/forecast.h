/* What constructions will make at the least, counted without building any. Private to this layer. */
#pragma once

#include "model/links.h"

/* Fails if that alone passes the limits of budget.h. */
bool bt_forecast_check(const BtObject *const *objects, int count, const BtLinks *links, GError **error);
