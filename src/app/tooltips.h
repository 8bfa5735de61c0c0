/* GTK 4.8 makes a tooltip as wide as that many Latin letters, which stands a short Chinese one on end. */
#pragma once

/* Lets every tooltip be as wide as its text, up to a line's length. */
void bt_tooltips_widen(void);
