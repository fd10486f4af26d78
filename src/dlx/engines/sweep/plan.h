/* The old names of schedule.h, until api/sample.c has moved to the new ones. */
#include "dlx/engines/sweep/schedule.h"
#define sweep_plan schedule
#define dlx_sweep_plan_init dlx_schedule_init
#define dlx_sweep_plan_free dlx_schedule_free
