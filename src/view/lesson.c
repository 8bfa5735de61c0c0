#include "view/lesson.h"

#include "view/mapping.h"

#define MOST_COLUMNS 8

static void note_free(BtNote *note)
{
    g_free(note->title);
    g_free(note->text);
    g_ptr_array_unref(note->rows);
    g_free(note);
}

BtLesson *bt_lesson_new(void)
{
    BtLesson *lesson = g_new(BtLesson, 1);
    *lesson =
        (BtLesson){bt_signs_new(), bt_signs_new(), g_ptr_array_new_with_free_func((GDestroyNotify)note_free)};
    return lesson;
}

void bt_lesson_free(BtLesson *lesson)
{
    bt_signs_free(lesson->under);
    bt_signs_free(lesson->over);
    g_ptr_array_unref(lesson->notes);
    for (int d = 0; d < 2; d++) {
        g_clear_pointer(&lesson->bases[d].curve, bt_curve_unref);
        g_clear_pointer(&lesson->bases[d].chosen, g_array_unref);
    }
    g_free(lesson);
}

BtNote *bt_lesson_add_note(BtLesson *lesson, const char *title, char *text)
{
    BtNote *note = g_new0(BtNote, 1);
    note->title = g_strdup(title);
    note->text = text;
    note->rows = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(lesson->notes, note);
    return note;
}

void bt_note_add_row(BtNote *note, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(note->rows, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void bt_note_mark_row(BtNote *note)
{
    note->marked = note->rows->len - 1;
}

static int width_of(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += g_unichar_iswide(g_utf8_get_char(text)) ? 2 : !g_unichar_iszerowidth(g_utf8_get_char(text));
    return width;
}

char *bt_note_table(const BtNote *note, guint marked[2])
{
    int widths[MOST_COLUMNS] = {0};
    for (guint row = 0; row < note->rows->len; row++) {
        g_auto(GStrv) cells = g_strsplit(note->rows->pdata[row], "\t", MOST_COLUMNS);
        for (int i = 0; cells[i]; i++)
            widths[i] = MAX(widths[i], width_of(cells[i]));
    }

    GString *table = g_string_new(NULL);
    for (guint row = 0; row < note->rows->len; row++) {
        g_string_append(table, row > 0 ? "\n" : "");
        guint start = table->len;
        g_auto(GStrv) cells = g_strsplit(note->rows->pdata[row], "\t", MOST_COLUMNS);
        for (int i = 0; cells[i]; i++) {
            int gap = widths[i] - width_of(cells[i]);
            if (i == 0)
                g_string_append_printf(table, "%s%*s", cells[i], cells[1] ? gap : 0, "");
            else
                g_string_append_printf(table, "  %*s%s", gap, "", cells[i]);
        }
        if (marked && row == note->marked) {
            marked[0] = start;
            marked[1] = row > 0 ? table->len : start;
        }
    }
    return g_string_free(table, FALSE);
}

BtNumberText bt_note_number(double number, double size)
{
    if (!isfinite(number))
        return (BtNumberText){"∞"};
    return bt_number_rounded(size > 0 ? bt_round_to_power(number, floor(log10(size)) - 3) : number, 12);
}

char *bt_note_vector(BtVec3 vector, double size)
{
    return g_strjoin("\t", bt_note_number(vector.x, size).text, bt_note_number(vector.y, size).text,
                     bt_note_number(vector.z, size).text, NULL);
}

static void append_digits(GString *name, int number, const char *const digits[10])
{
    if (number >= 10)
        append_digits(name, number / 10, digits);
    if (number >= 0)
        g_string_append(name, digits[number % 10]);
}

char *bt_note_name(const char *letter, int subscript, int superscript)
{
    static const char *const low[] = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
    static const char *const high[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    GString *name = g_string_new(letter);
    append_digits(name, subscript, low);
    append_digits(name, superscript, high);
    return g_string_free(name, FALSE);
}
