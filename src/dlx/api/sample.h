/* What dlx_sample keeps from draw to draw. It holds for one set of assumptions and settings. */
#ifndef DLX_API_SAMPLE_H
#define DLX_API_SAMPLE_H

struct sampler;
void dlx_sampler_free(struct sampler *sampler);

#endif
