#include "app/note-list.h"

#define MOST_NOTES 40

typedef struct {
    GtkWidget *box;
    GtkLabel *title, *text, *table;
} Card;

struct _BtNoteList {
    GtkBox parent;
    Card cards[MOST_NOTES]; /* made when first needed, and then reused: a slider brings new notes every frame
                             */
};

G_DEFINE_FINAL_TYPE(BtNoteList, bt_note_list, GTK_TYPE_BOX)

static GtkLabel *label_new(const char *style, bool wraps)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", wraps, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                        "max-width-chars", wraps ? 1 : -1, "selectable", !wraps, "css-classes",
                        (const char *[]){style, NULL}, NULL);
}

static Card card_new(void)
{
    Card card = {gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), label_new("heading", true),
                 label_new("note-text", true), label_new("note-table", false)};
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", card.table, "vscrollbar-policy",
                                       GTK_POLICY_NEVER, NULL);
    g_object_bind_property(card.table, "visible", scroller, "visible", G_BINDING_DEFAULT);
    gtk_widget_add_css_class(card.box, "note");
    gtk_box_append(GTK_BOX(card.box), GTK_WIDGET(card.title));
    gtk_box_append(GTK_BOX(card.box), GTK_WIDGET(card.text));
    gtk_box_append(GTK_BOX(card.box), scroller);
    return card;
}

static void paint_behind(PangoAttrList *attributes, BtColor color, guint start, guint end)
{
    PangoAttribute *parts[] = {
        pango_attr_background_new((guint16)(color.red * G_MAXUINT16), (guint16)(color.green * G_MAXUINT16),
                                  (guint16)(color.blue * G_MAXUINT16)),
        pango_attr_background_alpha_new((guint16)(color.alpha * G_MAXUINT16)),
    };
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        parts[i]->start_index = start;
        parts[i]->end_index = end;
        pango_attr_list_insert(attributes, parts[i]);
    }
}

/* The bytes from `start` to `end` get a colour behind them. */
static void show_text(GtkLabel *label, const char *text, BtColor color, guint start, guint end)
{
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
    if (!text ||
        (start == end && !gtk_label_get_attributes(label) && g_str_equal(text, gtk_label_get_text(label))))
        return;
    g_autoptr(PangoAttrList) attributes = start < end ? pango_attr_list_new() : NULL;
    if (attributes)
        paint_behind(attributes, color, start, end);
    gtk_label_set_text(label, text);
    gtk_label_set_attributes(label, attributes);
}

static int width_in(GtkLabel *label, const char *text, int length)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(label), NULL);
    int width;
    pango_layout_set_text(layout, text, length);
    pango_layout_get_size(layout, &width, NULL);
    return width;
}

/* A table counts two cells for a Chinese character, but that comes from another font, and is narrower. */
static void pad_wide_characters(GtkLabel *table)
{
    const char *text = gtk_label_get_text(table);
    g_autoptr(PangoAttrList) attributes = NULL;
    int spacing = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (!g_unichar_iswide(g_utf8_get_char(at)))
            continue;
        int length = (int)(g_utf8_next_char(at) - at);
        if (!attributes) {
            PangoAttrList *marks = gtk_label_get_attributes(table);
            attributes = marks ? pango_attr_list_copy(marks) : pango_attr_list_new();
            spacing = width_in(table, "00", -1) - width_in(table, at, length);
        }
        PangoAttribute *padding = pango_attr_letter_spacing_new(spacing);
        padding->start_index = (guint)(at - text);
        padding->end_index = padding->start_index + length;
        pango_attr_list_change(attributes, padding);
    }
    if (attributes)
        gtk_label_set_attributes(table, attributes);
}

static void show_note(const Card *card, const BtNote *note)
{
    static const char swatch[] = "\u2003\u2003";
    bool has_swatch = note->swatch.alpha > 0;
    guint marked[2] = {0};
    g_autofree char *table = bt_note_table(note, marked);
    g_autofree char *title = has_swatch ? g_strconcat(swatch, " ", note->title, NULL) : g_strdup(note->title);
    show_text(card->title, title, note->swatch, 0, has_swatch ? strlen(swatch) : 0);
    (title ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(card->box, "titled");
    show_text(card->text, note->text, (BtColor){0}, 0, 0);
    show_text(card->table, table, bt_color_faded(bt_hue_color(bt_theme_get(false), bt_hue(0)), 0.25),
              marked[0], marked[1]);
    pad_wide_characters(card->table);
}

void bt_note_list_show(BtNoteList *self, const BtLesson *lesson)
{
    for (guint i = 0; i < MOST_NOTES; i++) {
        Card *card = &self->cards[i];
        bool is_used = lesson && i < lesson->notes->len;
        if (is_used && !card->box) {
            *card = card_new();
            gtk_box_append(GTK_BOX(self), card->box);
        }
        if (is_used)
            show_note(card, lesson->notes->pdata[i]);
        if (card->box)
            gtk_widget_set_visible(card->box, is_used);
    }
}

static void bt_note_list_class_init(G_GNUC_UNUSED BtNoteListClass *class)
{
}

static void bt_note_list_init(BtNoteList *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}
