#include "formats/strokes.h"
#include "formats/svg/syntax.h"
#include "geom/conic.h"

#define BLANKS " \t\r\n,"

typedef struct {
    BtStrokes strokes;
    GPtrArray *curves;
    char last;     /* the command before, in upper case */
    BtVec3 handle; /* its last control point */
} Path;

static void finish(Path *path, bool closed, BtVec3 next)
{
    BtCurve *curve = bt_strokes_finish(&path->strokes, closed, next);
    if (curve)
        g_ptr_array_add(path->curves, curve);
}

/* By the standard's conversion from ends to centre, in the frame where the ellipse is a unit circle. */
static void add_arc(BtStrokes *strokes, BtVec2 radii, double degrees, bool large, bool positive, BtVec3 to)
{
    BtVec3 from = bt_strokes_end(strokes), half = bt_vec3_scale(bt_vec3_sub(from, to), 0.5);
    BtVec2 turn = bt_direction_at(degrees);
    BtVec2 own = {(turn.x * half.x + turn.y * half.y) / radii.x,
                  (turn.x * half.y - turn.y * half.x) / radii.y};
    double reach = hypot(own.x, own.y);
    if (!isfinite(reach) || reach < (large ? 1e-14 : 1e-8)) {
        bt_strokes_add_line(strokes, to);
        return;
    }
    double growth = reach > 1 - 1e-14 ? reach : 1;
    BtVec3 x = bt_vec3_scale(bt_vec3(turn.x, turn.y, 0), growth * radii.x),
           y = bt_vec3_scale(bt_vec3(-turn.y, turn.x, 0), growth * radii.y);
    own = bt_vec2_scale(own, 1 / growth);
    reach /= growth;
    double depth = sqrt(1 - reach * reach) / reach * (large == positive ? -1 : 1),
           sweep = 2 * bt_degrees(asin(reach));
    BtVec2 center = {depth * own.y, -depth * own.x};
    sweep = large ? 360 - sweep : sweep;
    /* A quarter turn that is a rounding over would get a second piece. */
    sweep = fabs(remainder(sweep, 90)) < 1e-9 ? 90 * round(sweep / 90) : sweep;
    bt_strokes_take_curve(
        strokes,
        bt_curve_new_arc(
            bt_vec3_add_scaled(bt_vec3_add_scaled(bt_vec3_lerp(from, to, 0.5), x, center.x), y, center.y), x,
            y, bt_degrees(atan2(own.y - center.y, own.x - center.x)), positive ? sweep : -sweep),
        to);
}

/* An arc's flags are single digits, which need nothing after them. */
static bool read_numbers(const char **at, char command, double numbers[7])
{
    static const char commands[] = "MLHVCSQTA", counts[] = {2, 2, 1, 1, 6, 4, 4, 2, 7};
    const char *known = command ? strchr(commands, command) : NULL;
    for (int i = 0; known && i < counts[known - commands]; i++) {
        if (command == 'A' && (i == 3 || i == 4)) {
            *at += strspn(*at, BLANKS);
            if (**at != '0' && **at != '1')
                return false;
            numbers[i] = *(*at)++ - '0';
        } else if (!bt_svg_next_number(at, &numbers[i])) {
            return false;
        }
    }
    return known;
}

static void draw(Path *path, char command, bool relative, const double *n)
{
    BtVec3 here = bt_strokes_end(&path->strokes), origin = relative ? here : bt_vec3(0, 0, 0), points[3];
    bool is_cubic = command == 'C' || command == 'S', is_smooth = command == 'S' || command == 'T';
    points[0] = strchr(is_cubic ? "CS" : "QT", path->last) ? bt_vec3_lerp(path->handle, here, 2) : here;
    for (int i = is_smooth; i < 3; i++)
        points[i] = bt_vec3_add(origin, bt_vec3(n[2 * (i - is_smooth)], n[2 * (i - is_smooth) + 1], 0));

    if (command == 'M')
        finish(path, false, points[0]);
    else if (command == 'L')
        bt_strokes_add_line(&path->strokes, points[0]);
    else if (command == 'H' || command == 'V')
        bt_strokes_add_line(&path->strokes, command == 'H' ? bt_vec3(origin.x + n[0], here.y, 0)
                                                           : bt_vec3(here.x, origin.y + n[0], 0));
    else if (command == 'A')
        add_arc(&path->strokes, bt_vec2(fabs(n[0]), fabs(n[1])), n[2], n[3] != 0, n[4] != 0,
                bt_vec3_add(origin, bt_vec3(n[5], n[6], 0)));
    else
        bt_strokes_add_bezier(&path->strokes, 2 + is_cubic, points);
    path->handle = points[is_cubic];
}

bool bt_svg_path(const char *text, GPtrArray *curves)
{
    Path path = {bt_strokes_new(bt_vec3(0, 0, 0)), curves, 'Z'};
    char letter = '\0';
    bool is_good = true;
    for (text += strspn(text, BLANKS); *text && is_good; text += strspn(text, BLANKS)) {
        if (g_ascii_isalpha(*text))
            letter = *text++;
        char command = g_ascii_toupper(letter);
        double numbers[7] = {0};
        if (command == 'Z')
            finish(&path, true, path.strokes.start);
        else if ((is_good = read_numbers(&text, command, numbers)))
            draw(&path, command, letter != command, numbers);
        path.last = command;
        /* Further pairs after a move are lines, and nothing may follow a close but a command. */
        letter = (char)(command == 'M' ? letter - 1 : command == 'Z' ? '\0' : letter);
    }
    finish(&path, false, bt_vec3(0, 0, 0));
    bt_strokes_clear(&path.strokes);
    return is_good;
}
