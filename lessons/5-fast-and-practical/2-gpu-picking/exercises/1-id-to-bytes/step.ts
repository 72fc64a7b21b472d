import * as kit from '#kit/figure';

export default { ...kit.practiceStep(), lead: 'camera' };
