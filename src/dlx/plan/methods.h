/* The engines and simplifications that a plan can choose from. */
#ifndef DLX_PLAN_METHODS_H
#define DLX_PLAN_METHODS_H

#include "dlx/plan/plan.h"

/* Those of a new solver, with every method and the default thresholds. */
struct settings dlx_default_settings(void);

/* Whether naming this engine has it used for any of these purposes. For a program's warnings. */
bool dlx_is_engine_used(dlx_engine engine, unsigned purposes);

#endif
