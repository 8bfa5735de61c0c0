/* Cholesky's method on the normal equations, each row kept from its first entry to the diagonal. */
#include "geom/balance.h"

#include "geom/net.h"
#include "geom/site.h"

typedef struct {
    GArray *entries[2]; /* double, by aim, from the diagonal back */
    BtVec3 values[2];
} Row;

struct BtBalance {
    int count;
    Row rows[];
};

BtBalance *bt_balance_new(int n_unknowns)
{
    BtBalance *balance = g_malloc0(sizeof(BtBalance) + n_unknowns * sizeof(Row));
    balance->count = n_unknowns;
    for (int i = 0; i < 2 * n_unknowns; i++)
        balance->rows[i / 2].entries[i % 2] = g_array_new(FALSE, TRUE, sizeof(double));
    return balance;
}

void bt_balance_free(BtBalance *balance)
{
    for (int i = 0; i < 2 * balance->count; i++)
        g_array_unref(balance->rows[i / 2].entries[i % 2]);
    g_free(balance);
}

void bt_balance_ask(BtBalance *balance, int aim, const GArray *terms, BtVec3 value, double weight)
{
    const BtTerm *all = (const BtTerm *)terms->data;
    for (guint i = 0; i < terms->len; i++) {
        Row *row = &balance->rows[all[i].unknown];
        double share = all[i].share * weight * weight;
        row->values[aim] = bt_vec3_add_scaled(row->values[aim], value, share);
        for (guint k = 0; k < terms->len; k++) {
            int back = all[i].unknown - all[k].unknown;
            if (back >= (int)row->entries[aim]->len)
                g_array_set_size(row->entries[aim], back + 1);
            if (back >= 0)
                g_array_index(row->entries[aim], double, back) += share * all[k].share;
        }
    }
}

/* Row i lies from `starts[i]`, its diagonal, up to the next start. */
static bool factorise(double *entries, const size_t *starts, int count)
{
    for (int i = 0; i < count; i++) {
        double *row = entries + starts[i];
        int length = (int)(starts[i + 1] - starts[i]);
        for (int back = length - 1; back >= 0; back--) {
            const double *above = entries + starts[i - back];
            int shared = MIN(length - back, (int)(starts[i - back + 1] - starts[i - back]));
            double rest = row[back];
            for (int k = 1; k < shared; k++)
                rest -= row[back + k] * above[k];
            if (back == 0 && !(rest > 1e-14 * row[0]))
                return false;
            row[back] = back == 0 ? sqrt(rest) : rest / above[0];
        }
    }
    return true;
}

BtVec3 *bt_balance_solve(const BtBalance *balance, double ratio)
{
    int count = balance->count;
    g_autofree size_t *starts = g_new0(size_t, count + 1);
    for (int i = 0; i < count; i++)
        starts[i + 1] =
            starts[i] + MAX(MAX(balance->rows[i].entries[0]->len, balance->rows[i].entries[1]->len), 1);
    g_autofree double *entries = g_new0(double, starts[count] + 1);
    for (int i = 0; i < 2 * count; i++) {
        const GArray *own = balance->rows[i / 2].entries[i % 2];
        for (guint k = 0; k < own->len; k++)
            entries[starts[i / 2] + k] += (i % 2 ? ratio : 1) * g_array_index(own, double, k);
    }
    if (!factorise(entries, starts, count))
        return NULL;
    BtVec3 *solution = g_new0(BtVec3, count);
    for (int i = 0; i < count; i++) {
        BtVec3 rest = bt_vec3_add_scaled(balance->rows[i].values[0], balance->rows[i].values[1], ratio);
        for (int back = 1; starts[i] + back < starts[i + 1]; back++)
            rest = bt_vec3_add_scaled(rest, solution[i - back], -entries[starts[i] + back]);
        solution[i] = bt_vec3_scale(rest, 1 / entries[starts[i]]);
    }
    for (int i = count - 1; i >= 0; i--) {
        solution[i] = bt_vec3_scale(solution[i], 1 / entries[starts[i]]);
        for (int back = 1; starts[i] + back < starts[i + 1]; back++)
            solution[i - back] =
                bt_vec3_add_scaled(solution[i - back], solution[i], -entries[starts[i] + back]);
    }
    return solution;
}

void bt_terms_add(GArray *terms, int unknown, double share)
{
    guint index = 0;
    while (index < terms->len && g_array_index(terms, BtTerm, index).unknown != unknown)
        index++;
    if (index < terms->len)
        g_array_index(terms, BtTerm, index).share += share;
    else if (unknown >= 0 && share != 0)
        g_array_append_vals(terms, &(BtTerm){unknown, share}, 1);
}

void bt_terms_add_place(GArray *terms, const BtSurface *net, const int *unknowns, BtVec2 at, double factor)
{
    BtSite site = bt_site_find(net, at.x, at.y);
    double in_u[BT_MAX_DEGREE + 1], in_v[BT_MAX_DEGREE + 1], sum = 0;
    bt_basis_evaluate(&net->basis[BT_U], site.span[BT_U], site.at[BT_U], 0, in_u);
    bt_basis_evaluate(&net->basis[BT_V], site.span[BT_V], site.at[BT_V], 0, in_v);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i <= net->basis[BT_U].degree; i++) {
            for (int j = 0; j <= net->basis[BT_V].degree; j++) {
                int point = bt_net_span_index(net, site.span, i, j);
                double share = in_u[i] * in_v[j] * bt_net_weight(net, point);
                if (pass == 0)
                    sum += share;
                else
                    bt_terms_add(terms, unknowns[point], factor * share / sum);
            }
        }
    }
}
