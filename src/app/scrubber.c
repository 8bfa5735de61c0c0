#include "app/scrubber.h"

#include "app/number-field.h"
#include "app/panel.h"
#include "view/mapping.h"

#include <glib/gi18n.h>

#define SWEEP_SECONDS 6.0
/* Steps play this slowly, unless they would then take too long in all. */
#define LEAST_STEPS_A_SECOND 1.2
#define MOST_PLAY_SECONDS 25.0

struct _BtScrubber {
    GtkBox parent;
    GtkLabel *name;
    GtkToggleButton *play;
    GtkWidget *back, *forward;
    GtkRange *scale;
    BtNumberField *field;
    bool has_steps;
    BtInterval range; /* with steps, its last place is the end */
    double place;
    bool showing;
    guint tick;
    gint64 played_at;
    double played_to;
};

G_DEFINE_FINAL_TYPE(BtScrubber, bt_scrubber, GTK_TYPE_BOX)

static bool is_at_end(const BtScrubber *self)
{
    return self->has_steps && self->place == self->range.max;
}

double bt_scrubber_value(BtScrubber *self)
{
    return is_at_end(self) ? 0 : self->place;
}

static void show_place(BtScrubber *self)
{
    self->showing = true;
    gtk_range_set_range(self->scale, self->range.min, self->range.max);
    gtk_range_set_value(self->scale, self->place);
    self->showing = false;
    bt_number_field_show(self->field, is_at_end(self) ? NAN : self->place,
                         (BtNumberFormat){.digits = self->has_steps ? 10 : 4,
                                          .whole = self->has_steps,
                                          .may_be_empty = self->has_steps});
}

static void move_to(BtScrubber *self, double place)
{
    double before = self->place;
    self->place = isnan(place)
                      ? self->range.max
                      : CLAMP(self->has_steps ? round(place) : place, self->range.min, self->range.max);
    show_place(self);
    if (self->place != before)
        g_signal_emit_by_name(self, "moved");
}

static void show(BtScrubber *self, const char *name, double place, BtInterval range)
{
    if (!g_str_equal(name, gtk_label_get_text(self->name))) {
        g_autofree char *play = g_strdup_printf(_("Play %s"), name),
                        *slider = g_strdup_printf(_("%s Slider"), name);
        gtk_label_set_text(self->name, name);
        bt_widget_describe(GTK_WIDGET(self->play), play, play);
        bt_widget_describe(GTK_WIDGET(self->scale), slider, NULL);
        bt_widget_describe(GTK_WIDGET(self->field), name, NULL);
    }
    double step = self->has_steps ? 1 : bt_interval_width(range) / 100;
    self->range = range;
    self->place = place;
    gtk_range_set_increments(self->scale, step, 10 * step);
    gtk_widget_set_visible(self->back, self->has_steps);
    gtk_widget_set_visible(self->forward, self->has_steps);
    show_place(self);
}

void bt_scrubber_show_parameter(BtScrubber *self, const char *name, double value, BtInterval domain)
{
    self->has_steps = false;
    show(self, name, value, domain);
}

void bt_scrubber_show_step(BtScrubber *self, const char *name, int step, int n_steps)
{
    self->has_steps = true;
    show(self, name, step > 0 && step <= n_steps ? step : n_steps + 1.0, (BtInterval){1, n_steps + 1.0});
}

void bt_scrubber_pause(BtScrubber *self)
{
    gtk_toggle_button_set_active(self->play, FALSE);
}

/* To a thousandth of the range, so that the numbers are worth reading. */
static double rounded(const BtScrubber *self, double place)
{
    return bt_round_to_power(place, floor(log10(bt_interval_width(self->range))) - 3);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, G_GNUC_UNUSED gpointer data)
{
    BtScrubber *self = BT_SCRUBBER(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double width = bt_interval_width(self->range),
           seconds = self->played_at ? (double)(now - self->played_at) / G_USEC_PER_SEC : 0;
    self->played_at = now;
    self->played_to += seconds * (self->has_steps ? MAX(LEAST_STEPS_A_SECOND, width / MOST_PLAY_SECONDS)
                                                  : width / SWEEP_SECONDS);
    if (!self->has_steps && self->played_to > self->range.max)
        self->played_to = self->range.min;
    move_to(self, self->has_steps ? floor(self->played_to) : rounded(self, self->played_to));
    if (is_at_end(self))
        bt_scrubber_pause(self);
    return G_SOURCE_CONTINUE;
}

static void on_play(BtScrubber *self)
{
    bool plays = gtk_toggle_button_get_active(self->play);
    gtk_button_set_icon_name(GTK_BUTTON(self->play),
                             plays ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
    self->played_at = 0;
    self->played_to = is_at_end(self) ? self->range.min : self->place;
    if (plays)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    else
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
}

static void take_over(BtScrubber *self, double place)
{
    bt_scrubber_pause(self);
    move_to(self, place);
}

static void on_slid(BtScrubber *self)
{
    double place = gtk_range_get_value(self->scale);
    if (!self->showing)
        take_over(self, self->has_steps ? place : rounded(self, place));
}

static void on_typed(BtScrubber *self)
{
    take_over(self, bt_number_field_value(self->field));
}

static void on_back(BtScrubber *self)
{
    take_over(self, self->place - 1);
}

static void on_forward(BtScrubber *self)
{
    take_over(self, is_at_end(self) ? self->range.min : self->place + 1);
}

static void bt_scrubber_class_init(BtScrubberClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_signal_new("moved", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(BT_TYPE_NUMBER_FIELD);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/scrubber.ui");
    gtk_widget_class_bind_template_child(widget_class, BtScrubber, name);
    gtk_widget_class_bind_template_child(widget_class, BtScrubber, play);
    gtk_widget_class_bind_template_child(widget_class, BtScrubber, back);
    gtk_widget_class_bind_template_child(widget_class, BtScrubber, forward);
    gtk_widget_class_bind_template_child(widget_class, BtScrubber, scale);
    gtk_widget_class_bind_template_child(widget_class, BtScrubber, field);
    gtk_widget_class_bind_template_callback(widget_class, on_play);
    gtk_widget_class_bind_template_callback(widget_class, on_slid);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_back);
    gtk_widget_class_bind_template_callback(widget_class, on_forward);
    gtk_widget_class_bind_template_callback(widget_class, bt_scrubber_pause);
}

static void bt_scrubber_init(BtScrubber *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
