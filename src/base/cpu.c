#include "base/cpu.h"

#ifdef __x86_64__
#include <cpuid.h>

bool dlx_cpu_has_vectors(void) {
    const unsigned basic = bit_POPCNT | bit_AVX | bit_OSXSAVE;
    const unsigned extended = bit_AVX2 | bit_BMI | bit_BMI2;
    unsigned eax, ebx, ecx, edx;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || (ecx & basic) != basic)
        return false;
    /* The operating system must save the wide registers too. */
    __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    return (eax & 6) == 6 && __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) &&
           (ebx & extended) == extended;
}
#else
bool dlx_cpu_has_vectors(void) {
    return false;
}
#endif
