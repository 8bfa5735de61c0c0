/* What both programs do first to speak the user's language. */
#pragma once

/* Numbers keep their decimal point in every locale, so that what is shown can be typed back. The catalogues
 * are the installed ones, or those in the folder that BATTEN_LOCALEDIR names. */
void bt_language_init(void);
