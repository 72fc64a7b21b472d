import { repairStep } from '../../clinic/repairStep.ts';
import patient from './patient.ts';

export default repairStep(patient);
