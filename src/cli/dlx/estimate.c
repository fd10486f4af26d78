#include "cli/dlx/estimate.h"

#include "cli/common/signals.h"

#include <inttypes.h>

/* A small problem reaches this before its time is up, and so has the same estimate on every run. */
enum { MOST_PROBES = 100000 };

/* The part of the time that goes to measuring the speed of a search. */
static const double TIMING_SHARE = 0.2;

struct deadline {
    const struct run *run;
    double seconds;
};

static bool before_deadline(void *user, double done) {
    const struct deadline *deadline = user;
    (void)done;
    return seconds_since_start(deadline->run) < deadline->seconds && !signal_is_pending();
}

/* A second, or most of what --timeout leaves. */
static double seconds_to_spend(const struct run *run) {
    const double left = (double)run->options.value[OPTION_TIMEOUT] / 1e6 - seconds_since_start(run);
    return has(&run->options, OPTION_TIMEOUT) && left * 0.9 < 1 ? left * 0.9 : 1;
}

/* A probe's nodes lie nearer the root than most, and cost more, so this times the start of a real
 * search of the tree that the probes measure. */
static dlx_status time_a_node(const struct problem *problem, double *seconds) {
    dlx_solver *solver = problem->solver;
    dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_LINKS);
    dlx_set(solver, DLX_SET_JOBS, 1);
    dlx_set(solver, DLX_SET_MEMO, false);
    dlx_set(solver, DLX_SET_LEARNING, false);
    const uint64_t earlier_nodes = dlx_stat(solver, DLX_STAT_NODES);
    const double started = seconds_since_start(problem->run);
    dlx_start(solver);
    dlx_status status;
    while ((status = dlx_next(solver)) == DLX_OK)
        continue;
    const uint64_t nodes = dlx_stat(solver, DLX_STAT_NODES) - earlier_nodes;
    *seconds = (seconds_since_start(problem->run) - started) / (double)(nodes ? nodes : 1);
    return status == DLX_STOPPED || status == DLX_NO_SOLUTION ? DLX_OK : status;
}

/* Four digits at most, in a form that JSON and strtod take. The exponent may be past a double's. */
static void put_scaled(FILE *out, double value, int64_t exponent) {
    if (!(value > 0)) {
        putc('0', out);
        return;
    }
    for (; value < 1; exponent--)
        value *= 10;
    for (; value >= 9.9995; exponent++)
        value /= 10;
    if (exponent < -4 || exponent > 3) {
        fprintf(out, "%.4ge%+" PRId64, value, exponent);
        return;
    }
    for (; exponent > 0; exponent--)
        value *= 10;
    for (; exponent < 0; exponent++)
        value /= 10;
    fprintf(out, "%.4g", value);
}

static void put_mean(struct run *run, const char *name, dlx_mean mean, const char *remark) {
    FILE *out = run->output.stream;
    if (format_of(&run->options) == FORMAT_JSON) {
        json_newline(&run->json);
        json_object(&run->json, name);
        put_scaled(json_value(&run->json, "mean"), mean.value, mean.exponent);
        put_scaled(json_value(&run->json, "error"), mean.error, mean.exponent);
        json_end(&run->json);
        return;
    }
    fprintf(out, "%s: ", name);
    put_scaled(out, mean.value, mean.exponent);
    fputs(" +- ", out);
    put_scaled(out, mean.error, mean.exponent);
    fprintf(out, "%s\n", remark);
}

/* A large error means that a few probes carry the mean, and rarer ones may outweigh them all. */
static const char *caution(dlx_mean mean) {
    return mean.error * 10 > mean.value ? " (rough: the truth may be many times larger)" : "";
}

static void write_all(struct run *run, const dlx_estimates *estimates, double seconds_per_node) {
    FILE *out = run->output.stream;
    const bool as_json = format_of(&run->options) == FORMAT_JSON;
    const dlx_mean nodes = estimates->nodes;
    if (as_json) {
        run->json = json_document(out, "dlx-estimate", 1);
        json_count(&run->json, "probes", estimates->probes);
        json_count(&run->json, "solved", estimates->probes_solved);
    }
    const bool found_none = estimates->probes && !estimates->probes_solved;
    put_mean(run, "solutions", estimates->solutions,
             found_none ? " (no probe found one, but there may be some)"
                        : caution(estimates->solutions));
    put_mean(run, "nodes", nodes, caution(nodes));
    put_mean(
        run, "seconds",
        (dlx_mean){nodes.value * seconds_per_node, nodes.error * seconds_per_node, nodes.exponent},
        " (to visit every node on one thread; --count is often far quicker)");
    if (as_json)
        json_finish(&run->json);
    else
        fprintf(out,
                "probes: %" PRIu64 " (%" PRIu64 " found a solution; +- is one standard error)\n",
                estimates->probes, estimates->probes_solved);
}

dlx_status write_estimate(const struct problem *problem) {
    struct run *run = problem->run;
    if (problem->clashing != DLX_NONE) {
        write_all(run, &(dlx_estimates){0}, 0);
        return DLX_OK;
    }
    const double budget = seconds_to_spend(run);
    struct deadline deadline = {run, seconds_since_start(run) + budget * (1 - TIMING_SHARE)};
    dlx_on_progress(problem->solver, before_deadline, &deadline);
    const dlx_estimates *result;
    dlx_status status = dlx_estimate(problem->solver, MOST_PROBES, &result);
    /* However large the matrix, there is no estimate without one whole probe. */
    if (status == DLX_STOPPED && !result->probes) {
        set_up_solver(run, problem->solver, problem->matrix, false);
        status = dlx_estimate(problem->solver, 1, &result);
    } else if (status == DLX_STOPPED) {
        status = DLX_OK;
    }
    if (status == DLX_OK) {
        const dlx_estimates estimates = *result;
        double seconds_per_node;
        deadline.seconds = seconds_since_start(run) + budget * TIMING_SHARE;
        dlx_on_progress(problem->solver, before_deadline, &deadline);
        status = time_a_node(problem, &seconds_per_node);
        if (signal_is_pending())
            status = DLX_STOPPED;
        if (status == DLX_OK)
            write_all(run, &estimates, seconds_per_node);
    }
    dlx_on_progress(problem->solver, NULL, NULL);
    return status;
}
